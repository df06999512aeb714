/* The input chooses how this program ends. */
#include <stdio.h>
#include <stdlib.h>

int rounds;

int descend(int depth) {
    char large[100000000];
    large[0] = 0;
    return descend(depth + 1) + large[0];
}

int first(int *pointer) {
    int value;
    value = *pointer;
    return value;
}

void later(int *pointer) {
    rounds = 0;
    rounds = pointer[1];
}

void end(int how) {
    printf("ending");
    switch (how) {
        case 'c': puts((char *)8); break;
        case 'd': descend(0); break;
        case 'e': exit(0);
        case 'f': rounds = how / rounds; break;
        case 'g': abort();
        case 'i': first(NULL); break;
        case 'l': later(NULL); break;
        case 'm': rounds++; break;
    }
}

int main(void) {
    if (rounds) return 0;
    end(getchar());
    return main();
}
