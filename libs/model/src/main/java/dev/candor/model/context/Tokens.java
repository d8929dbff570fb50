package dev.candor.model.context;

/** A count of tokens that needs no tokenizer, since each provider has its own. It errs on the high side. */
final class Tokens {
    private static final int ASCII_BYTES_IN_TEN_TOKENS = 34;

    private Tokens() {}

    static int estimate(String text) {
        int ascii = 0;
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < 128) {
                ascii++;
            }
        }
        return ascii * 10 / ASCII_BYTES_IN_TEN_TOKENS + (text.length() - ascii) + 1;
    }
}
