static unsigned char image[SIZE] __attribute__((aligned(4096)));
static unsigned long pool, pooled;

// At least the next 32 bits of the text. Five base-85 digits make 32 bits.
static inline unsigned long peek(void) {
    if (pooled < 32) {
        unsigned long word = 0;
        for (int i = 0; i < 5; i++)
            word = word * 85 + (text[i] - '#' - (text[i] > '?') - (text[i] > '\\'));
        text += 5;
        pool |= word << pooled;
        pooled += 32;
    }
    return pool;
}

static inline unsigned long bits(unsigned long count) {
    unsigned long value = peek() & ((1ul << count) - 1);
    pool >>= count;
    pooled -= count;
    return value;
}

// A number of any size: its width in unary, then its bits.
static inline unsigned long number(void) {
    unsigned long width = __builtin_ctzl(peek()), top = bits(width + 1);
    return top + bits(width) - 1;
}

int main(void) {
    // Unpack: new bytes and repeats of earlier ones take turns.
    for (unsigned char *at = image;;) {
        for (unsigned long count = number(); count; count--) *at++ = bits(8);
        if (at == image + STORED) break;
        unsigned long count = number() + 3, width = bits(4);
        const unsigned char *from = at - ((1ul << width) + bits(width));
        while (count--) *at++ = *from++;
    }
    // Restore the float parser's powers of five, each from the one before.
    for (long at = FIRST_FIVE; at < LAST_FIVE; at += 16) {
        unsigned long half[4];
        memcpy(half, image + at, 32);
        __uint128_t power = ((__uint128_t)half[0] << 64 | half[1]) / 8 * 5;
        power = (power >> 127 ? power : power * 2) + ((__uint128_t)half[2] << 64 | half[3]);
        half[2] = power >> 64;
        half[3] = power;
        memcpy(image + at, half, 32);
    }
    // Fill in the addresses: our own, then the C library's.
    for (unsigned long left = POINTERS, at = 0, pointer; left; left--, at += 8) {
        at += number();
        memcpy(&pointer, image + at, 8);
        pointer += (unsigned long)image;
        memcpy(image + at, &pointer, 8);
    }
    memcpy(image, imports, sizeof imports);
    if (mprotect(image, READ_ONLY, PROT_READ | PROT_EXEC)) {
        perror("cannot make the program runnable");
        return 1;
    }
    ((void (*)(void))(image + ENTRY))();
    return 0;
}
