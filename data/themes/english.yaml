# English words that carry no subject, beyond the very commonest, which their frequency gives away.
grammar: [
  too, very, really, just, also, even, still, always, never, ever, again, already, almost, quite, much,
  many, every, each, any, some, something, anything, everything, nothing, someone, anyone, everyone,
  your, yours, our, ours, us, my, mine, myself, yourself, itself, those, these, here, there, why, how,
  what, which, who, because, though, although, until, since, without, within, should, must, might,
  does, doing, done, am, get, gets, got, getting, going, want, need, know, think, feel, make, makes,
  let, try, tried, take, come, see, look, say, thing, things, lot, lots, bit, way, today, maybe,
  actually, pretty, super, so, "yes", "off", ok, okay, please, thanks, good, great, best, better, nice,
]
