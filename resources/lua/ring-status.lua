-- Reads only. Returns the time, the entries in the crawl queue, the live workers, the push time of the entry that has
-- waited longest (0 for none), the pushes by second, and each ring's interval, size, position, hand, and the time
-- from which it is late.
local function oldestWaiting()
  if redis.call('XLEN', crawlKey) == 0 then
    return 0
  end
  local info = redis.call('XINFO', 'GROUPS', crawlKey)[1]
  for index = 1, #info, 2 do
    if info[index] == 'last-delivered-id' then
      local entry = redis.call('XRANGE', crawlKey, '(' .. info[index + 1], '+', 'COUNT', 1)[1]
      return entry and entry[2][4] or 0
    end
  end
  return 0
end

local function lateFrom(ring, wake)
  local head = ring.slip > 0 and redis.call('LINDEX', ring.list, 0)
  if not head then
    return wake
  end
  return math.min(wake, math.max(tonumber(string.match(head, '%d+')) + ring.interval, now - ring.slip))
end

local rings = {}
local wakes = redis.call('ZRANGE', wakeKey, 0, -1, 'WITHSCORES')
for index = 1, #wakes, 2 do
  local ring = loadRing(wakes[index])
  local late = lateFrom(ring, tonumber(wakes[index + 1]))
  rings[#rings + 1] = {ring.name, ring.size, tostring(ring.position), absolute(ring.hand), late}
end
return {now, redis.call('XLEN', crawlKey), (countWorkers()), oldestWaiting(), redis.call('HGETALL', pushesKey), rings}
