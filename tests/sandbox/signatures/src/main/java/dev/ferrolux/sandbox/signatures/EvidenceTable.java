package dev.ferrolux.sandbox.signatures;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Reads a table of symbols. A {@code source} line names where the rows below it were checked. */
public final class EvidenceTable {
    private static final String SOURCE = "source ";
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private EvidenceTable() {}

    /** Returns each symbol with its source, in the file's order. */
    public static Map<Symbol, String> read(Path file) throws IOException {
        return parse(file.toString(), Files.readString(file));
    }

    /** The symbols whose source line names this game version. */
    public static Set<Symbol> readFor(String game, Path file) throws IOException {
        return read(file).entrySet().stream()
                .filter(row -> List.of(row.getValue().split("[ ,]+")).contains(game))
                .map(Map.Entry::getKey)
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    static Map<Symbol, String> parse(String fileName, String text) {
        Map<Symbol, String> sources = new LinkedHashMap<>();
        String source = null;
        List<String> lines =
                text.replace(BYTE_ORDER_MARK, "").lines().map(String::strip).toList();
        for (int index = 0; index < lines.size(); index++) {
            String line = lines.get(index);
            if (line.startsWith(SOURCE)) {
                source = line.substring(SOURCE.length()).strip();
            } else if (!line.isEmpty() && !line.startsWith("#")) {
                try {
                    add(Symbol.parse(line), source, sources);
                } catch (IllegalArgumentException e) {
                    throw new IllegalArgumentException(fileName + ":" + (index + 1) + ": " + e.getMessage(), e);
                }
            }
        }
        return sources;
    }

    private static void add(Symbol symbol, String source, Map<Symbol, String> sources) {
        if (source == null) {
            throw new IllegalArgumentException("no source line comes before this row");
        }
        if (sources.put(symbol, source) != null) {
            throw new IllegalArgumentException("listed twice: " + symbol);
        }
    }
}
