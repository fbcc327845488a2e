package dev.ferrolux.bench;

import dev.ferrolux.sandbox.game.client.Backend;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

@Command(name = "./x bench", description = "Times Ferrolux against two peer methods: see docs/performance.md.")
final class Options {
    static final int USUAL_TICKS = 20;
    static final int USUAL_SECONDS = 30;
    private static final int MOST_TICKS = 72_000;

    enum Quality {
        HIGH,
        LOW
    }

    @Parameters(paramLabel = "SCENE", arity = "1..*", description = "Scene files: see docs/scenes.md.")
    List<Path> scenes;

    @Option(names = "--json", description = "Print one JSON object a line in place of tables.")
    boolean json;

    @Option(
            names = "--only",
            paramLabel = "METHOD",
            split = ",",
            description = "Some of: ${COMPLETION-CANDIDATES}. Default: the first three.")
    private List<Method> only;

    @Option(
            names = "--ticks",
            paramLabel = "N",
            description = "Ticks to time, of three frames each. Default: " + USUAL_TICKS
                    + ", or fewer once a scene has taken " + USUAL_SECONDS + " seconds.")
    Integer ticks;

    @Option(names = "--quality", paramLabel = "high|low", description = "Ferrolux's quality. Default: high.")
    Quality quality = Quality.HIGH;

    @Option(
            names = "--backend",
            paramLabel = "gl|vulkan",
            description = "The graphics API under Ferrolux. Default: gl. The baselines always use GL.")
    Backend backend = Backend.GL;

    @Option(names = "--no-reference", description = "Do not compare the picture with the reference.")
    boolean noReference;

    @Option(
            names = "--images",
            paramLabel = "FOLDER",
            description = "Save each method's frame, the reference and the differences.")
    Path images;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    static Options parse(String[] arguments) {
        Options options = new Options();
        CommandLine command = new CommandLine(options)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false);
        command.parseArgs(arguments);
        if (options.ticks != null && (options.ticks < 1 || options.ticks > MOST_TICKS)) {
            throw new ParameterException(command, "--ticks must be from 1 to " + MOST_TICKS + ", not " + options.ticks);
        }
        return options;
    }

    Set<Method> methods() {
        return only == null ? EnumSet.copyOf(Method.USUAL) : EnumSet.copyOf(only);
    }
}
