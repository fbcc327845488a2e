package dev.ferrolux.sandbox.signatures;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import dev.ferrolux.sandbox.launcher.GameVersion;
import dev.ferrolux.sandbox.launcher.LaunchException;
import dev.ferrolux.sandbox.launcher.Loader;
import dev.ferrolux.sandbox.launcher.ModJars;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "./x verify-game",
        description = "Checks that a real game has every class, member and mixin target that Ferrolux's jar uses.",
        footer = "Exits with 1 if something is missing, and with 2 if the check could not be made.")
public final class VerifyGame implements Callable<Integer> {
    private static final String FABRIC_LOADER = "net/fabricmc/loader/";
    private static final String NEOFORGE = "net/neoforged/neoforge/";

    /** Packages that come in a jar of their own. */
    private static final Map<String, String> JARS_BY_PACKAGE = Map.of(
            "com/mojang/blaze3d/",
            "the game's client",
            "com/mojang/brigadier/",
            "Brigadier",
            FABRIC_LOADER,
            "Fabric Loader",
            "net/fabricmc/fabric/",
            "Fabric API",
            NEOFORGE,
            "NeoForge",
            "net/neoforged/fml/",
            "NeoForge's loader (fancymodloader)",
            "net/neoforged/bus/",
            "NeoForge's bus",
            "net/neoforged/api/distmarker/",
            "NeoForge's mergetool API");

    private record VersionFile(String id) {}

    @Parameters(
            paramLabel = "JAR",
            arity = "1..*",
            description = "The game, Brigadier and one loader's jars. Put a patched game before the plain one.")
    private List<Path> jars;

    @Option(names = "--game", paramLabel = "VERSION", description = "Whose jar to check. Default: the game's version.")
    private String game;

    @Option(names = "--loader", paramLabel = "fabric|neoforge", description = "Default: the one among the jars.")
    private Loader loader;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    private boolean help;

    @Spec
    private CommandSpec command;

    public static void main(String[] arguments) {
        System.exit(commandLine().execute(arguments));
    }

    static CommandLine commandLine() {
        return new CommandLine(new VerifyGame())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false);
    }

    @Override
    public Integer call() {
        try {
            JarSet given = new JarSet(jars);
            GameVersion version = GameVersion.named(game != null ? game : versionOf(given));
            Loader chosen = loader != null ? loader : loaderOf(given);
            return report(ModJars.ferrolux(version, chosen), UsedSymbols.inReleaseJar(version, chosen), given) ? 0 : 1;
        } catch (IOException | IllegalArgumentException | JsonParseException | LaunchException e) {
            command.commandLine().getErr().println("error: " + e.getMessage());
            return CommandLine.ExitCode.USAGE;
        }
    }

    private boolean report(Path mod, SortedSet<Symbol> used, JarSet given) {
        PrintWriter out = command.commandLine().getOut();
        SymbolCheck check = new SymbolCheck(given);
        Map<String, Integer> lostByJar = new TreeMap<>();
        int failures = 0;
        for (Symbol symbol : used) {
            Optional<String> objection = check.objection(symbol);
            if (objection.isPresent()) {
                failures++;
                missingJar(symbol, given)
                        .ifPresentOrElse(
                                jar -> lostByJar.merge(jar, 1, Integer::sum),
                                () -> out.println(symbol + ": " + objection.get()));
            }
        }
        lostByJar.forEach(
                (jar, count) -> out.println(count + " symbols need the jar of " + jar + ", which was not given"));
        out.println(mod.getFileName() + ": " + (used.size() - failures) + " of " + used.size() + " symbols hold");
        return failures == 0;
    }

    private static Optional<String> missingJar(Symbol symbol, JarSet given) {
        return JARS_BY_PACKAGE.keySet().stream()
                .filter(prefix -> symbol.owner().startsWith(prefix) && !given.hasPackage(prefix))
                .map(JARS_BY_PACKAGE::get)
                .findFirst();
    }

    private static String versionOf(JarSet given) {
        return given.file(JarSet.VERSION_FILE)
                .map(json -> new Gson().fromJson(new String(json, StandardCharsets.UTF_8), VersionFile.class))
                .map(VersionFile::id)
                .orElseThrow(() -> new IllegalArgumentException(
                        "no jar has the game's " + JarSet.VERSION_FILE + ": add the game's jar, or use --game"));
    }

    private static Loader loaderOf(JarSet given) {
        List<Loader> found = Stream.of(Loader.values())
                .filter(loader -> given.hasPackage(loader == Loader.FABRIC ? FABRIC_LOADER : NEOFORGE))
                .toList();
        if (found.size() != 1) {
            throw new IllegalArgumentException("give the jars of either Fabric Loader or NeoForge, or use --loader");
        }
        return found.getFirst();
    }
}
