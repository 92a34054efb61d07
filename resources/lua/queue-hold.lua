-- Extends the turn, or with a duration of 0 gives it up.
if holdsTurn() then
  redis.call('PEXPIRE', turnKey, turnMs)
end
