// A folder that lasts for one test.
#pragma once

// cmocka fixtures. The test's state is the folder's path.
int scratch_setup(void **state);
int scratch_teardown(void **state);

#define scratch_test(test) cmocka_unit_test_setup_teardown(test, scratch_setup, scratch_teardown)
