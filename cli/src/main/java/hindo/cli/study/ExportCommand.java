package hindo.cli.study;

import picocli.CommandLine.Command;

/** {@code hindo export}: one subcommand for each format. */
@Command(
        name = "export",
        synopsisSubcommandLabel = "FORMAT",
        commandListHeading = "Formats:%n",
        description = "Writes a run for another tool.",
        subcommands = {
            AnkiCommand.class,
            YomitanCommand.class,
            ConlluCommand.class,
        })
public final class ExportCommand {}
