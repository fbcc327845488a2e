package dev.ferrolux.sandbox.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FabricRangeTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            *,                26.3,   true
            26.3,             26.3.0, true
            26.3,             26.3.1, false
            26.x,             26.3,   true
            26.2.x,           26.3,   false
            ~26.3,            26.3.4, true
            ~26.3,            26.4,   false
            ~26.3-,           26.3,   true
            ^0.19.0,          0.20.1, true
            ^0.19.0,          1.0.0,  false
            >=26.1 <26.4-,    26.3,   true
            >=26.1 <26.4-,    26.4,   false
            >26.3,            26.10,  true
            <=21,             25,     false
            >=0.1.0,          0.1.0+26.3, true
            """)
    void matchesAsFabricDoes(String range, String version, boolean expected) {
        assertEquals(expected, FabricRange.contains(range, version));
    }

    @Test
    void anyTextGivesAnAnswerOrAMessageThatQuotesIt() {
        String alphabet = "0123456789999..  <>=~^*x-+";
        Random random = new Random(1);
        for (int round = 0; round < 20_000; round++) {
            String range = random.ints(random.nextInt(16), 0, alphabet.length())
                    .mapToObj(index -> alphabet.substring(index, index + 1))
                    .collect(Collectors.joining());
            try {
                FabricRange.contains(range, "26.3");
            } catch (LaunchException refusal) {
                assertTrue(range.contains(refusal.getMessage().split("\"")[1]), range);
            }
        }
    }
}
