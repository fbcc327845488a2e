package dev.ferrolux.shim.effects.command;

import com.mojang.brigadier.exceptions.CommandSyntaxException;
import dev.ferrolux.shim.effects.Catalog;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The subcommands that report on files. Their lines are short and few, as a long one would cut the player off. */
final class Listing {
    private static final int IDS_PER_LINE = 20;
    private static final int MOST_IDS = 1000;
    private static final int MOST_FAILURES = 50;

    private Listing() {}

    static int list(Caller caller) {
        Catalog catalog = caller.catalog();
        tellIds(caller, "Effects", List.copyOf(catalog.effects().keySet()));
        if (!catalog.failures().isEmpty()) {
            tellIds(
                    caller,
                    "Refused",
                    catalog.failures().stream().map(Catalog.Failure::id).toList());
        }
        return catalog.effects().size();
    }

    /** Fails if a file is refused, so that a script can rely on it. A null namespace means all. */
    static int validate(Caller caller, String namespace) throws CommandSyntaxException {
        Catalog catalog = caller.catalog();
        if (catalog.unchecked() != null) {
            throw Actions.failure("The files cannot be checked here, as " + catalog.unchecked());
        }
        Predicate<String> chosen = id -> namespace == null || id.startsWith(namespace + ":");
        int loaded = (int) catalog.effects().keySet().stream().filter(chosen).count();
        List<Catalog.Failure> failures = catalog.failures().stream()
                .filter(failure -> chosen.test(failure.id()))
                .toList();
        failures.stream().limit(MOST_FAILURES).forEach(failure -> caller.tell(failure.toString()));
        String counts = "Effects loaded: " + loaded + ". Files refused: " + failures.size() + ".";
        if (!failures.isEmpty()) {
            throw Actions.failure(counts + (failures.size() > MOST_FAILURES ? " The log lists more." : ""));
        }
        if (loaded == 0 && namespace != null) {
            throw Actions.failure("There are no effect files in the namespace " + namespace);
        }
        caller.tell(counts);
        return loaded;
    }

    static Stream<String> namespaces(Caller caller) {
        Catalog catalog = caller.catalog();
        return Stream.concat(
                        catalog.effects().keySet().stream(),
                        catalog.failures().stream().map(Catalog.Failure::id))
                .map(id -> id.split(":", 2)[0])
                .distinct();
    }

    private static void tellIds(Caller caller, String heading, List<String> ids) {
        caller.tell(heading + ": " + ids.size());
        int shown = Math.min(ids.size(), MOST_IDS);
        for (int start = 0; start < shown; start += IDS_PER_LINE) {
            caller.tell(String.join(", ", ids.subList(start, Math.min(start + IDS_PER_LINE, shown))));
        }
        if (shown < ids.size()) {
            caller.tell("and " + (ids.size() - shown) + " more");
        }
    }
}
