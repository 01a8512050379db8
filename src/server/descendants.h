// The processes that a server has given rise to.
#pragma once

// From now on, those that lose their parent become our children.
void descendants_adopt(void);
// Ends the games first, so that they can save and say goodbye, and then all the rest.
void descendants_end(void);
