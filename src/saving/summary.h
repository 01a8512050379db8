// A finished run, for people to read.
#pragma once

#include "underheel/store/run_record.h"
#include "underheel/view/scene.h"

void summary_write(const RunRecord *record, const World *world, const Scene *scene,
                   const Canvas *last_frame, Buffer *text);
