#!/bin/sh
# Prints the scene that a reader has after the last step of docs/tutorial.md.
# Step 2 replaces step 1, the layer goes at the top, and every other step is added to the end.
exec awk '
    /^```ini$/ { inside = steps++ > 0; text = ""; next }
    inside && /^```$/ { scene = text ~ /^\[layer/ ? text "\n" scene : scene text "\n"; inside = 0 }
    inside { text = text $0 "\n" }
    END { printf "%s", scene }
' "$(dirname "$0")/../docs/tutorial.md"
