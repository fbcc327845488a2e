package dev.ferrolux.sandbox.game;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.minecraft.resources.Identifier;
import net.minecraft.server.packs.resources.Resource;
import net.minecraft.server.packs.resources.ResourceManager;
import org.slf4j.LoggerFactory;

/** The files of one load of a list of packs, each a folder or a jar. A later pack's file hides an earlier one's. */
public final class Packs implements ResourceManager {
    private static final Pattern VALID = Pattern.compile("([a-z0-9_.-]+)/([a-z0-9_./-]+)");

    private final Map<Identifier, Resource> files = new HashMap<>();

    /** @param side {@code data} or {@code assets} */
    public Packs(String side, List<Path> packs) {
        for (Path pack : packs) {
            try {
                if (Files.isDirectory(pack)) {
                    add(pack.resolve(side));
                } else {
                    try (FileSystem jar = FileSystems.newFileSystem(pack)) {
                        add(jar.getPath(side));
                    }
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private void add(Path root) throws IOException {
        if (!Files.isDirectory(root)) {
            return;
        }
        try (Stream<Path> all = Files.walk(root)) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                Matcher name = VALID.matcher(root.relativize(file).toString().replace('\\', '/'));
                if (name.matches()) {
                    files.put(
                            Identifier.fromNamespaceAndPath(name.group(1), name.group(2)),
                            new Resource(Files.readAllBytes(file)));
                } else {
                    LoggerFactory.getLogger("minecraft")
                            .warn("{} is ignored: names may hold only a-z, 0-9, _, - and .", file);
                }
            }
        }
    }

    @Override
    public Optional<Resource> getResource(Identifier file) {
        return Optional.ofNullable(files.get(file));
    }

    @Override
    public Map<Identifier, Resource> all() {
        return files;
    }
}
