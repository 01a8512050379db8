// How generated floors grow with the party. Nothing here adds a monster.
#pragma once

typedef struct {
    int boss_extra_hits;
    int carrier_extra_hits;
    int swift_percent; // Of the other monsters. A procession is swift as one, or not at all.
    int torch_cut_percent;
    // Of the hearts that lie about. A party has more of its own, and wastes none.
    int heart_cut_percent;
} PartyScale;

// All zero for a hero with no companions.
extern const PartyScale party_scales[];
