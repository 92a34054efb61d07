-- Takes the turn to publish if there is a reason to and it is free. Otherwise it writes nothing.
-- Returns whether it was taken, the depth, and the number of the last batch.
local hasPending, confirmedBatch = ARGV[5] == '1', tonumber(ARGV[6])

local depth, batch = queueDepth(), lastBatch()
local wanted = batch < confirmedBatch or (hasPending and depth < maxDepth)
local taken = wanted and redis.call('SET', turnKey, token, 'NX', 'PX', turnMs)
return {taken and 1 or 0, depth, batch}
