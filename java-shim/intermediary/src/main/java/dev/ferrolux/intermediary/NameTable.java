package dev.ferrolux.intermediary;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/**
 * The rows of {@code intermediary.txt}.
 *
 * @param members by {@code owner.name(descriptor)} or {@code owner.name:descriptor}
 */
public record NameTable(Map<String, String> classes, Map<String, String> members) {
    public static NameTable read(Path file) throws IOException {
        NameTable table = new NameTable(new HashMap<>(), new HashMap<>());
        for (String row : Files.readAllLines(file)) {
            String[] columns = row.strip().split("\\s+");
            if (row.isBlank() || columns[0].startsWith("#")) {
                continue;
            }
            if (columns.length < 2) {
                throw new IllegalArgumentException(file + ": no intermediary name for " + row);
            }
            (columns[0].contains(".") ? table.members : table.classes).put(columns[0], columns[1]);
        }
        return table;
    }
}
