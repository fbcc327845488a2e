package dev.ferrolux.sandbox.signatures;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ferrolux.sandbox.launcher.Loader;
import dev.ferrolux.sandbox.launcher.ModJars;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The stand-in would link any symbol that we made up, so each one in a release jar needs evidence from outside. */
class ReleaseJarsTest {
    private static final Path SANDBOX = Path.of(System.getProperty("ferrolux.root"), "tests", "sandbox");
    private static final Set<Symbol> USED = new TreeSet<>();
    private static final Set<Symbol> LISTED = new TreeSet<>();

    @BeforeAll
    static void readJarsAndTables() throws IOException {
        for (Loader loader : Loader.values()) {
            USED.addAll(UsedSymbols.inJar(ModJars.ferrolux(loader)));
        }
        for (String table : List.of("game-26.3.txt", "loaders.txt")) {
            LISTED.addAll(EvidenceTable.read(SANDBOX.resolve("signatures").resolve(table))
                    .keySet());
        }
    }

    @Test
    void everySymbolInTheJarsHasEvidence() {
        assertNone(
                "Check these against real sources and list them; see docs/game-signatures.md",
                USED.stream().filter(symbol -> !LISTED.contains(symbol)));
    }

    @Test
    void theTablesListNothingThatTheJarsDoNotUse() {
        assertNone("Remove these rows", LISTED.stream().filter(symbol -> !USED.contains(symbol)));
    }

    @Test
    void theStandInAgreesWithTheTables() {
        SymbolCheck standIn = new SymbolCheck(new SourceTree(Stream.of("game-26.3", "loaders")
                .map(module -> SANDBOX.resolve(module).resolve("src/main/java"))
                .toList()));
        assertNone(
                "The stand-in differs from the game",
                LISTED.stream()
                        .filter(symbol -> !symbol.owner().startsWith("net/neoforged/bus/"))
                        .flatMap(symbol -> standIn.objection(symbol).map(why -> symbol + ": " + why).stream()));
    }

    private static void assertNone(String advice, Stream<?> rows) {
        assertEquals("", rows.map(row -> "\n" + row).collect(Collectors.joining()), advice);
    }
}
