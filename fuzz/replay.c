/* Runs a fuzz target on the files named, for builds without libFuzzer. */
#include "fuzz.h"

int main(int argc, char **argv) {
    static uint8_t data[1 << 20];
    require(argc > 1, "there is a corpus");
    for (int i = 1; i < argc; i++) {
        FILE *const file = fopen(argv[i], "rb");
        require(file != NULL, "the corpus is readable");
        const size_t size = fread(data, 1, sizeof data, file);
        fclose(file);
        LLVMFuzzerTestOneInput(data, size);
    }
    return 0;
}
