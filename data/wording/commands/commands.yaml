# What the commands that take --lang say around their results.
no_rows: {zh: 没有结果。, en: No rows.}
