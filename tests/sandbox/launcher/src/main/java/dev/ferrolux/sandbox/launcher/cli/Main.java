package dev.ferrolux.sandbox.launcher.cli;

import dev.ferrolux.sandbox.launcher.LaunchException;
import dev.ferrolux.sandbox.scene.SceneException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** The stand-in game's command line. Exits with 1 if it could not do what was asked, and with 2 for bad usage. */
@Command(
        name = "./x",
        subcommands = {RenderCommand.class, DemoCommand.class})
public final class Main {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    private boolean help;

    public static void main(String[] arguments) {
        System.exit(commandLine().execute(arguments));
    }

    static CommandLine commandLine() {
        return new CommandLine(new Main())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setExecutionExceptionHandler(Main::report);
    }

    private static int report(Exception failure, CommandLine command, ParseResult arguments) throws Exception {
        if (!(failure instanceof LaunchException || failure instanceof SceneException)) {
            throw failure;
        }
        command.getErr().println("error: " + failure.getMessage());
        return CommandLine.ExitCode.SOFTWARE;
    }
}
