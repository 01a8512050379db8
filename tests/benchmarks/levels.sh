# shellcheck shell=bash
# Levels of any size, from the seed. Each function prints one.
: "${seed:?}"

# Usage: crowded_level MONSTERS. One lit room, small enough that all wake, round a walled-in hero.
crowded_level() {
    awk -v seed="$seed" -v left="$1" 'BEGIN {
        srand(seed); room = 47 * 23 - 9
        print "light: lit\n[map]"
        for (y = -11; y <= 11; y++) {
            for (x = -23; x <= 23; x++) {
                if (x * x <= 1 && y * y <= 1) glyph = x == 0 && y == 0 ? "@" : "#"
                else if (rand() * room-- < left) glyph = substr("rzbkh", left-- % 5 + 1, 1)
                else glyph = "."
                printf "%s", glyph
            }
            print ""
        }
    }'
}

# Usage: vast_level SIDE MONSTERS. Looped corridors, from the hero in the middle to an exit far off.
vast_level() {
    awk -v seed="$seed" -v side="$1" -v left="$2" 'BEGIN {
        srand(seed); middle = int(side / 8) * 4; crossings = int((side + 3) / 4) ^ 2 - 2
        for (y = 0; y < side; y++) {
            for (x = 0; x < side; x++) {
                if (x % 4 && y % 4) glyph = "#"
                else if (x % 4 || y % 4) glyph = rand() < 0.05 ? "$" : "."
                else if (x == middle && y == middle) glyph = "@"
                else if (x + y == 0) glyph = ">"
                else if (rand() * crossings-- < left) glyph = substr("rzbkh", left-- % 5 + 1, 1)
                else glyph = "."
                printf "%s", glyph
            }
            print ""
        }
    }'
}

# Usage: wide_level WIDTH GAP_TILES. A classic platform level: gaps, pipes, stairs and bricks.
wide_level() {
    awk -v seed="$seed" -v width="$1" -v gap="$2" 'BEGIN {
        srand(seed); rows = 14; ground = 2
        for (x = 0; x < width; x++) height[x] = ground
        for (x = 10; x < width - 12; x += 10) {
            kind = int(rand() * 4); size = 2 + int(rand() * 2)
            if (kind == 0) for (i = 0; i < gap; i++) height[x + i] = 0
            if (kind == 1) height[x] = height[x + 1] = ground + size
            if (kind == 2) for (i = 0; i <= size; i++) height[x + i] += i + 1
            if (kind == 3) for (i = 0; i < 5; i++) { over[x + i, 5] = "#"; over[x + i, 6] = "$" }
            if (kind == 3) over[x + 2, ground] = "r"
        }
        over[2, ground] = "@"; over[width - 2, ground] = ">"
        print "view: side\n[map]"
        for (y = rows - 1; y >= 0; y--) {
            for (x = 0; x < width; x++)
                printf "%s", y < height[x] ? "#" : (x, y) in over ? over[x, y] : "."
            print ""
        }
    }'
}

# One screen of crumbling ledges, platforms and springs, under an exit that is out of reach.
crumbling_level() {
    awk -v seed="$seed" 'BEGIN {
        srand(seed); width = 39; rows = 21
        print "view: side\n[map]"
        for (y = 0; y < rows; y++) {
            for (x = 0; x < width; x++) {
                if (x == 0 || x == width - 1 || y == 0 || y == rows - 1) glyph = "#"
                else if (y == 1 && x == int(width / 2)) glyph = ">"
                else if (y == rows - 2) glyph = x == 1 ? "@" : x % 12 == 0 ? "*" : "."
                else if (y >= 10 && y % 2 == 0 && rand() < 0.4) glyph = rand() < 0.7 ? "~" : "="
                else glyph = "."
                printf "%s", glyph
            }
            print ""
        }
    }'
}
