package dev.ferrolux.sandbox.signatures;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrolux.sandbox.signatures.Symbol.Kind;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EvidenceTableTest {
    private static final String TABLE = """
            # A comment.
            source first
            class     a/B$C

            source second
            static    a/B.ALL:[I
            calls     a/B.run()V a/D.get(IJ)La/B;
            """;
    private static final Map<Symbol, String> ROWS = Map.of(
            new Symbol(Kind.CLASS, "a/B$C", "", ""), "first",
            new Symbol(Kind.STATIC, "a/B", "ALL:[I", ""), "second",
            new Symbol(Kind.CALLS, "a/B", "run()V", "a/D.get(IJ)La/B;"), "second");

    @Test
    void givesEachRowTheSourceAboveIt() {
        assertEquals(ROWS, EvidenceTable.parse("t", TABLE));
        assertEquals(ROWS, EvidenceTable.parse("t", "\uFEFF" + TABLE.replace("\n", " \r\n")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            class a/B                      | t:1: no source line comes before this row
            source s,class a/B,class  a/B  | t:3: listed twice: class     a/B
            source s,member a/B.run        | t:2: not a symbol: member a/B.run
            source s,Class a/B             | t:2: not a symbol: Class a/B
            """)
    void namesTheLineOfAFault(String lines, String message) {
        assertEquals(
                message,
                assertThrows(IllegalArgumentException.class, () -> EvidenceTable.parse("t", lines.replace(',', '\n')))
                        .getMessage());
    }

    @Test
    void aDamagedTableIsRefusedByLineOrGivesRowsThatReadBack() {
        Random random = new Random(1);
        for (int round = 0; round < 5000; round++) {
            StringBuilder text = new StringBuilder(TABLE);
            int at = random.nextInt(text.length());
            text.replace(at, at + random.nextInt(4), Character.toString(random.nextInt(160)));
            try {
                for (Symbol symbol : EvidenceTable.parse("t", text.toString()).keySet()) {
                    assertEquals(symbol, Symbol.parse(symbol.toString()));
                }
            } catch (IllegalArgumentException e) {
                assertTrue(e.getMessage().matches("(?s)t:\\d+: .*"), e.getMessage());
            }
        }
    }
}
