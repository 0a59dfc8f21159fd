# Logistic scores over measures, written by `benchmarks/review.py --fit`.
blur:
  bias: 7.748
  weights:
    sharpest: -3.428
    sharpest_one_way: -3.68
color_cast:
  bias: -7.779
  weights:
    light_cool: 22.005
    light_green: 23.954
    neutral: -1.256
    tint_edges: 1.217
    tint_greys: 0.348
    tint_least: 0.209
    warmth: -0.86
graphic:
  bias: -5.985
  weights:
    colour_clipped: -2.693
    flat: 2.887
    hard_edges: 8.472
    main_colours: 4.362
    middle: 2.18
    shaded: -1.054
    white: 0.648
overexposure:
  bias: -3.981
  weights:
    clipped: 10.586
    flat: -23.818
    upper: 1.6
shake:
  bias: 18.688
  weights:
    sharpest_one_way: -4.298
    trail: 4.357
tilt:
  bias: -4.51
  weights:
    grain_leaning: 0.378
    grain_level: -0.029
    lines_leaning: 1.235
    lines_level: -0.966
underexposure:
  bias: 8.751
  weights:
    brightness: -1.829
    median: -0.489
    peak: -10.814
    upper: -2.715
washed_out:
  bias: -10.183
  weights:
    clipped: 5.934
    colour_clipped: 5.999
    contrast: 0.374
    darkest: 2.701
    flat: -16.353
    hard_edges: -5.135
    lower: 1.056
    main_colours: -4.264
    middle: -3.979
    shaded: 0.55
    sharpest: 2.757
    white: 4.965
