package dev.ferrolux.sandbox.signatures;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The program behind Gradle's {@code checkSources} task. */
public final class CheckSources {
    private CheckSources() {}

    /** Takes the table, the source folders with commas between them, and the text that picks the table's sections. */
    public static void main(String[] arguments) {
        try {
            List<Path> roots = Stream.of(arguments[1].split(",")).map(Path::of).toList();
            System.exit(run(Path.of(arguments[0]), roots, arguments[2], System.out) ? 0 : 1);
        } catch (IOException | IllegalArgumentException e) {
            System.err.println(e.getMessage());
            System.exit(2);
        }
    }

    /** Prints each row that the sources contradict and a total, and returns whether all rows hold. */
    static boolean run(Path table, List<Path> roots, String origin, PrintStream out) throws IOException {
        if (!Files.isRegularFile(table)) {
            throw new IllegalArgumentException("-Ptable names no file: '" + table + "'");
        }
        for (Path root : roots) {
            if (root.toString().isEmpty() || !Files.isDirectory(root)) {
                throw new IllegalArgumentException("-Psources names no folder: '" + root + "'");
            }
        }
        List<Symbol> symbols = EvidenceTable.read(table).entrySet().stream()
                .filter(row -> row.getValue().contains(origin))
                .map(Map.Entry::getKey)
                .toList();
        if (symbols.isEmpty()) {
            throw new IllegalArgumentException(table + " has no rows from a source that contains '" + origin + "'");
        }
        SymbolCheck check = new SymbolCheck(new SourceTree(roots));
        List<String> failures = symbols.stream()
                .flatMap(symbol -> check.objection(symbol).map(objection -> symbol + ": " + objection).stream())
                .toList();
        failures.forEach(out::println);
        out.println(symbols.size() - failures.size() + " of " + symbols.size() + " rows hold");
        return failures.isEmpty();
    }
}
