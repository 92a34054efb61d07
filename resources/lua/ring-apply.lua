-- Moves sources between rings and the cursor on, unless another node has moved the cursor first.
-- The last arguments are threes: a source, its interval (0 for no ring) and its last attempt (0 for never).
local expectedCursor, nextCursor, startsOver = ARGV[3], ARGV[4], ARGV[5] == '1'
local tickJitter = 100

local function dropRing(interval)
  local ring = ringKeys(interval)
  redis.call('UNLINK', ring.list, ring.pushed, ring.joining, ring.state)
  redis.call('ZREM', wakeKey, interval)
end

-- Its entry stays in the list, since finding it would take a scan. The tick drops it.
-- Returns its last push, or 0.
local function leave(source, interval)
  local ring = ringKeys(interval)
  local pushedAt = tonumber(redis.call('HGET', ring.pushed, source))
  local joiningAt = tonumber(redis.call('ZSCORE', ring.joining, source)) or 0
  redis.call('HDEL', ring.pushed, source)
  redis.call('ZREM', ring.joining, source)
  redis.call('HDEL', membersKey, source)
  return pushedAt or math.max(joiningAt - tonumber(interval), 0)
end

local function join(source, interval, lastAt)
  -- Sources that were never scraped go first, and of those the latest.
  local due = lastAt > 0 and math.min(lastAt, now) + tonumber(interval) or -now
  redis.call('ZADD', prefix .. interval .. ':joining', string.format('%d', due), source)
  redis.call('HSET', membersKey, source, interval)
end

if (redis.call('GET', cursorKey) or '') ~= expectedCursor then
  return 0
end
redis.call('SET', cursorKey, nextCursor)
if startsOver then
  for _, interval in ipairs(redis.call('ZRANGE', wakeKey, 0, -1)) do
    dropRing(interval)
  end
  redis.call('UNLINK', membersKey)
end

local changed = {}
for index = 6, #ARGV, 3 do
  local source, interval, lastAt = ARGV[index], ARGV[index + 1], tonumber(ARGV[index + 2])
  local before = redis.call('HGET', membersKey, source) or '0'
  if before ~= interval and before ~= '0' then
    lastAt = math.max(lastAt, leave(source, before))
    changed[before] = true
  end
  if before ~= interval and interval ~= '0' then
    join(source, interval, lastAt)
    changed[interval] = true
  end
end

for interval in pairs(changed) do
  local ring = loadRing(interval)
  if ring.size == 0 then
    dropRing(interval)
  else
    -- Time that passed at the old pace must not be made up at the new one.
    ring.hand = math.max(ring.hand, -ring.step - tickJitter)
    saveRing(ring, 0)
  end
end
return 1
