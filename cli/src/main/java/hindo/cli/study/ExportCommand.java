package hindo.cli.study;

import picocli.CommandLine.Command;

/** {@code hindo export}: one subcommand for each format. */
@Command(
        name = "export",
        synopsisSubcommandLabel = "FORMAT",
        commandListHeading = "Formats:%n",
        description = "Writes a run's list for a study tool.",
        subcommands = {
            AnkiCommand.class,
            YomitanCommand.class,
        })
public final class ExportCommand {}
