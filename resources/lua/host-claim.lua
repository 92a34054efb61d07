-- Claims one of a host's slots for a request that starts now. Waits are the keys' own expiries, so no node's clock counts.
-- Returns {wait, pause} in milliseconds; a wait of 0 means that the slot is claimed.

---@type string, string, string, string
local slots, gap, pause, nextNode = KEYS[1], KEYS[2], KEYS[3], KEYS[4]
---@type string, string
local node, token = ARGV[1], ARGV[2]
---@type integer, integer, integer
local concurrency, gapMs, leaseMs = tonumber(ARGV[3]), tonumber(ARGV[4]), tonumber(ARGV[5])

local pollMs = 25
local graceMs = 250

local paused = redis.call('PTTL', pause)
if paused > 0 then
    return {paused, paused}
end

local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
redis.call('ZREMRANGEBYSCORE', slots, '-inf', now)

local wait = math.max(redis.call('PTTL', gap), 0)
local promised = redis.call('GET', nextNode)
local promisedAway = promised and promised ~= node
if promisedAway or redis.call('ZCARD', slots) >= concurrency then
    wait = math.max(wait, pollMs)
end
if wait > 0 then
    -- The first node to be turned away goes next; otherwise one that frees a slot would always retake it first.
    if not promisedAway then
        redis.call('SET', nextNode, node, 'PX', wait + graceMs)
    end
    return {wait, 0}
end

redis.call('DEL', nextNode)
redis.call('ZADD', slots, now + leaseMs, token)
redis.call('PEXPIRE', slots, leaseMs)
if gapMs > 0 then
    redis.call('SET', gap, 1, 'PX', gapMs)
end
return {0, 0}
