-- Turns the rings that are due. core/ring/Wheel.cpp does the same in one process, and the same tests cover both.
local maxCatchUp, maxSteps = 1000, 2000
local earlyGap, earlyRefill, maxEarlyCredit = 1000, 60000, 10
local never = math.huge
local stepsLeft, room, pushes = maxSteps, 0, 0

-- A list entry is "PUSHED_AT SOURCE", and counts only while the hash agrees with it.
local function peekHead(ring)
  while stepsLeft > 0 do
    local entry = redis.call('LINDEX', ring.list, 0)
    if not entry then
      return nil, never
    end
    local pushedAt, source = string.match(entry, '(%d+) (.*)')
    if redis.call('HGET', ring.pushed, source) == pushedAt then
      local since = tonumber(pushedAt) - now
      return source, since > maxCatchUp and 0 or since + ring.interval
    end
    redis.call('LPOP', ring.list)
    stepsLeft = stepsLeft - 1
  end
  return nil, 0
end

local function peekJoiner(ring)
  local first = redis.call('ZRANGE', ring.joining, 0, 0, 'WITHSCORES')
  return first[1], first[1] and tonumber(first[2]) - now or never
end

local function push(ring, source, slot)
  local pushedAt = absolute(slot)
  redis.call('HSET', ring.pushed, source, pushedAt)
  redis.call('RPUSH', ring.list, pushedAt .. ' ' .. source)
  ring.position = (ring.position + 1 / ring.size) % 1
  stepsLeft = stepsLeft - 1
  if redis.call('SADD', queuedKey, source) == 1 then
    redis.call('XADD', crawlKey, '*', 'source', source, 'at', absolute(0))
    room, pushes = room - 1, pushes + 1
  end
end

local function nextEarlyStart(ring, joinerDue)
  return math.max(joinerDue, ring.earlyAt + math.max(earlyGap, (1 - ring.earlyCredit) * earlyRefill))
end

-- Returns when the ring is next due.
local function turn(ring)
  local joiner, joinerDue = peekJoiner(ring)
  local function admitJoiner(slot)
    redis.call('ZREM', ring.joining, joiner)
    push(ring, joiner, slot)
    joiner, joinerDue = peekJoiner(ring)
  end

  if nextEarlyStart(ring, joinerDue) <= 0 then
    ring.earlyCredit = math.min(maxEarlyCredit, ring.earlyCredit - ring.earlyAt / earlyRefill) - 1
    ring.earlyAt = 0
    if ring.step <= earlyGap then
      ring.hand = math.min(ring.hand + ring.step, ring.step)
    end
    admitJoiner(0)
  end

  while true do
    local head, headDue = peekHead(ring)
    local slot = math.max(ring.hand + ring.step, math.min(headDue, joinerDue))
    if slot > 0 or room <= 0 or stepsLeft <= 0 then
      return math.min(slot, nextEarlyStart(ring, joinerDue))
    end
    if slot < -maxCatchUp then
      ring.slip, ring.slippedAt, slot = ring.slip - slot, 0, 0
    end
    ring.hand = slot
    if headDue <= slot and (ring.slip == 0 or headDue <= joinerDue) then
      redis.call('LPOP', ring.list)
      push(ring, head, slot)
    else
      admitJoiner(slot)
    end
  end
end

local function countPushes()
  local second = math.floor(now / 1000)
  if redis.call('HINCRBY', pushesKey, second, pushes) == pushes then
    for _, counted in ipairs(redis.call('HKEYS', pushesKey)) do
      if math.abs(tonumber(counted) - second) > 60 then
        redis.call('HDEL', pushesKey, counted)
      end
    end
  end
end

-- No ring waits for longer than its period, unless the clock was set back.
local function wakeAllIfClockWentBack()
  local first = redis.call('ZRANGE', wakeKey, 0, 0, 'WITHSCORES')
  if first[1] and tonumber(first[2]) - now > tonumber(first[1]) then
    for _, interval in ipairs(redis.call('ZRANGE', wakeKey, 0, -1)) do
      redis.call('ZADD', wakeKey, absolute(0), interval)
    end
  end
end

local function turnDueRings(maxQueued)
  wakeAllIfClockWentBack()
  room = maxQueued - redis.call('XLEN', crawlKey)
  for _, interval in ipairs(redis.call('ZRANGEBYSCORE', wakeKey, '-inf', absolute(0), 'LIMIT', 0, maxSteps)) do
    if room <= 0 or stepsLeft <= 0 then
      break
    end
    local ring = loadRing(interval)
    saveRing(ring, math.min(turn(ring), ring.interval))
  end
  if pushes > 0 then
    countPushes()
  end
end

