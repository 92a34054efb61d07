-- Extends a slot's lease, or restores it after Redis lost it: its request is still in flight.

---@type string, string, integer
local slots, token, leaseMs = KEYS[1], ARGV[1], tonumber(ARGV[2])

local time = redis.call('TIME')
redis.call('ZADD', slots, time[1] * 1000 + math.floor(time[2] / 1000) + leaseMs, token)
redis.call('PEXPIRE', slots, leaseMs)
