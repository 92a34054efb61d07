-- One node's tick: a heartbeat, its finished entries, a turn of the rings, and new entries for its free workers.
-- The last arguments are the finished entries, as pairs of id and source.
-- Returns the milliseconds until a ring is due (-1 with no ring), then the entries taken, as such pairs.
local node, mode, workers, free = ARGV[3], ARGV[4], tonumber(ARGV[5]), tonumber(ARGV[6])
local lockTimeout, backlog = tonumber(ARGV[7]), tonumber(ARGV[8])
-- An heir that came before the source's lease in the database had ended would give up the lap.
local leaseGrace = 300
local reply = {-1}

local function pendingIds(consumer, count)
  local ids = {}
  for index, pending in ipairs(redis.call('XPENDING', crawlKey, group, '-', '+', count, consumer)) do
    ids[index] = pending[1]
  end
  return ids
end

local function hand(entries)
  for _, entry in ipairs(entries) do
    reply[#reply + 1] = entry[1]
    reply[#reply + 1] = entry[2][2]
  end
  free = free - #entries
end

local function read(from, count)
  local streams = redis.call('XREADGROUP', 'GROUP', group, node, 'COUNT', count, 'STREAMS', crawlKey, from)
  hand(streams and streams[1][2] or {})
end

-- A node that was given up for dead may have lost entries to others, and then they are not its to finish.
local function finishEntries()
  for index = 9, #ARGV, 2 do
    local id, source = ARGV[index], ARGV[index + 1]
    if #redis.call('XPENDING', crawlKey, group, id, id, 1, node) == 1 then
      redis.call('XACK', crawlKey, group, id)
      redis.call('XDEL', crawlKey, id)
      redis.call('SREM', queuedKey, source)
    end
  end
end

local function inherit(dead)
  local ids = pendingIds(dead, math.min(math.max(free, 1), 1000))
  if #ids == 0 then
    redis.call('XGROUP', 'DELCONSUMER', crawlKey, group, dead)
    redis.call('HDEL', nodesKey, dead)
  elseif free > 0 then
    hand(redis.call('XCLAIM', crawlKey, group, node, 0, unpack(ids)))
  end
end

-- Out of memory, Redis refuses a script's first write or none, so a tick is never half done.
redis.call('HSET', nodesKey, node, absolute((mode == 'leave' and 0 or lockTimeout) + leaseGrace) .. ' ' .. workers)
if redis.call('EXISTS', crawlKey) == 0 then
  redis.call('XGROUP', 'CREATE', crawlKey, group, '0', 'MKSTREAM')
  redis.call('UNLINK', queuedKey)
end
finishEntries()
if mode ~= 'work' then
  return reply
end

local liveWorkers, deadNodes = countWorkers()
turnDueRings(backlog + liveWorkers)
local busy = workers - free
if #pendingIds(node, busy + 1) > busy then
  -- It holds entries that it does not know of: it missed a reply, or Redis came back from a snapshot.
  read('0', workers)
else
  for _, dead in ipairs(deadNodes) do
    inherit(dead)
  end
  if free > 0 then
    read('>', free)
  end
end

local first = redis.call('ZRANGE', wakeKey, 0, 0, 'WITHSCORES')
reply[1] = first[2] and math.max(tonumber(first[2]) - now, 0) or -1
return reply
