-- Goes before each ring script. docs/ring.md lists the keys; core/ring/Wheel.h explains the pace.
-- Times are relative to now, so that a fraction of a millisecond keeps its precision.
local prefix = ARGV[1]
local cursorKey, membersKey, wakeKey = prefix .. 'cursor', prefix .. 'members', prefix .. 'wake'
local crawlKey, queuedKey = prefix .. 'crawl', prefix .. 'queued'
local nodesKey, pushesKey = prefix .. 'nodes', prefix .. 'pushes'
local group = 'workers'

local now = tonumber(ARGV[2])
if not now then
  local time = redis.call('TIME')
  now = time[1] * 1000 + math.floor(time[2] / 1000)
end

local function absolute(time)
  return string.format('%d', now + math.floor(time))
end

local function ringKeys(interval)
  local base = prefix .. interval
  return {list = base .. ':list', pushed = base .. ':pushed', joining = base .. ':joining', state = base .. ':state'}
end

local function loadRing(interval)
  local ring = ringKeys(interval)
  ring.name, ring.interval = interval, tonumber(interval)
  ring.size = redis.call('HLEN', ring.pushed) + redis.call('ZCARD', ring.joining)
  ring.step = ring.interval / math.max(ring.size, 1)
  local state = redis.call('HMGET', ring.state, 'hand', 'position', 'earlyAt', 'earlyCredit', 'slippedAt', 'slip')
  -- A time in the future means that the clock was set back.
  ring.hand = math.min((tonumber(state[1]) or now) - now, 1000)
  ring.position = tonumber(state[2]) or 0
  ring.earlyAt = math.min((tonumber(state[3]) or 0) - now, 0)
  ring.earlyCredit = tonumber(state[4]) or 0
  ring.slippedAt = (tonumber(state[5]) or 0) - now
  ring.slip = math.abs(ring.slippedAt) < ring.interval and tonumber(state[6]) or 0
  return ring
end

local function saveRing(ring, wake)
  redis.call('HSET', ring.state, 'hand', string.format('%.4f', now + ring.hand), 'position', ring.position,
    'earlyAt', absolute(ring.earlyAt), 'earlyCredit', ring.earlyCredit,
    'slippedAt', absolute(ring.slippedAt), 'slip', ring.slip)
  redis.call('ZADD', wakeKey, absolute(math.ceil(wake)), ring.name)
end

-- The nodes that are alive bring room for their workers. Also returns the others.
local function countWorkers()
  local workers, dead = 0, {}
  local nodes = redis.call('HGETALL', nodesKey)
  for index = 1, #nodes, 2 do
    local deadline, count = string.match(nodes[index + 1], '(%d+) (%d+)')
    if tonumber(deadline) > now then
      workers = workers + tonumber(count)
    else
      dead[#dead + 1] = nodes[index]
    end
  end
  return workers, dead
end

