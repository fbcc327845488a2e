package dev.ferrolux.sandbox.render;

/** A 5 x 7 font for printable ASCII. A glyph is seven base-32 digits, one a row from the top, with the left pixel highest. */
final class Glyphs {
    static final int WIDTH = 5;
    static final int HEIGHT = 7;

    private static final String[] ROWS = """
            0000000 4444404 aa00000 aavavaa 4fke5u4 hi248hh 4a4dmid 4400000 2488842 8422248 04lel40 044v440 0000448 000v000 0000004 122488g
            ehjlphe 4c4444v eh168gv eh161he 359hv11 vgu11he 68guhhe v112444 ehhehhe ehhf12c 0400040 0400448 1248421 00v0v00 g84248g eh12404
            ehnlngf ehhvhhh uhuhhhu ehggghe uhhhhhu vgugggv vgugggg fgjhhhe hhvhhhh e44444e 11111he hisihhh ggggggv hrlhhhh hpljhhh ehhhhhe
            uhugggg ehhhhid uhuhhhh fge11he v444444 hhhhhhe hhhhaa4 hhhhlrh ha4ahhh ha44444 v1248gv e88888e g884221 e22222e 4ah0000 000000v
            8400000 00e1fhf ggmphhu 00ehghe 11djhhf 00ehvgf 34f4444 0fhhf1u ggmphhh 4044444 20222ic 889aca9 4444442 00qllhh 00uhhhh 00ehhhe
            0uhhugg 0fhhf11 00mpggg 00fge1u 44e4442 00hhhhf 00hhha4 00hhllf 00ha4ah 0hhhf1u 00v248v 6448446 4444444 c44244c 009m000
            """.strip().split("\\s+");

    private Glyphs() {}

    /** Any other character shows as a question mark. */
    static boolean isSet(char character, int x, int y) {
        String rows = ROWS[(character >= ' ' && character <= '~' ? character : '?') - ' '];
        return (Character.digit(rows.charAt(y), 32) >> WIDTH - 1 - x & 1) != 0;
    }
}
