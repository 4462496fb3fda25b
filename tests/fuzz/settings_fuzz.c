/* Any bytes as the settings file. */
#include "fuzz/fuzz.h"
#include "screens/config_file.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct config config;
    struct text report = {0};
    config_init(&config);
    config_load(&config, fuzz_file(data, size), &report);
    preferences_settings(&config.solvers);
    text_free(&report);
    return 0;
}
