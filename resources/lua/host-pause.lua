-- Pauses a host for every node. A pause is never shortened.

---@type string, integer
local pause, pauseMs = KEYS[1], tonumber(ARGV[1])

if redis.call('PTTL', pause) < pauseMs then
    redis.call('SET', pause, 1, 'PX', pauseMs)
end
