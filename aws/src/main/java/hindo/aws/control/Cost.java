package hindo.aws.control;

import hindo.aws.table.Meter;
import hindo.aws.table.Meter.Unit;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** What a run has used, at the list prices of us-east-1 and without the free tier. */
public record Cost(Map<Unit, Long> used, boolean arm, int keepDays) {
    private static final double GIGABYTE = 1L << 30;
    private static final double DOLLARS_A_SCANNED_GIGABYTE = 5.0 / 1024;
    private static final double MILLION = 1e6;

    public static Cost of(RunSession session) {
        Meter.charge(session.table(), session.name());
        return new Cost(
                Meter.total(session.table(), session.name()),
                session.stack().output("Architecture").equals("arm64"),
                Integer.parseInt(session.stack().output("KeepDays")));
    }

    public List<Line> lines() {
        double gigabyteSeconds = amount(Unit.MEGABYTE_MILLISECONDS) / 1024 / 1000;
        // A write unit stands for at most a kilobyte, which the table and its recovery then hold until it expires.
        double gigabyteMonths = amount(Unit.WRITE_UNITS) * 1024 / GIGABYTE * keepDays / 30;
        return Stream.of(
                        sized("Selection", Unit.SELECTION_BYTES, "GB scanned", DOLLARS_A_SCANNED_GIGABYTE),
                        new Line(
                                "Functions",
                                gigabyteSeconds,
                                "GB-seconds",
                                gigabyteSeconds * (arm ? 0.0000133334 : 0.0000166667)
                                        + amount(Unit.INVOCATIONS) / MILLION * 0.20),
                        counted("Queue", Unit.QUEUE_REQUESTS, "requests", 0.40),
                        counted("Bucket reads", Unit.BUCKET_READS, "requests", 0.40),
                        counted("Table writes", Unit.WRITE_UNITS, "write units", 0.625),
                        new Line(
                                "Table storage",
                                gigabyteMonths,
                                "GB-months with recovery",
                                gigabyteMonths * (0.25 + 0.20)),
                        counted("Table reads", Unit.READ_UNITS, "read units", 0.125),
                        sized("Export", Unit.EXPORT_BYTES, "GB", 0.10),
                        sized("Ranking", Unit.RANKING_BYTES, "GB scanned", DOLLARS_A_SCANNED_GIGABYTE))
                .filter(line -> line.amount() > 0)
                .toList();
    }

    public double dollars() {
        return lines().stream().mapToDouble(Line::dollars).sum();
    }

    private Line counted(String what, Unit unit, String units, double dollarsAMillion) {
        return new Line(what, amount(unit), units, amount(unit) / MILLION * dollarsAMillion);
    }

    private Line sized(String what, Unit unit, String units, double dollarsAGigabyte) {
        return new Line(what, amount(unit) / GIGABYTE, units, amount(unit) / GIGABYTE * dollarsAGigabyte);
    }

    private double amount(Unit unit) {
        return used.getOrDefault(unit, 0L);
    }

    /** One thing that is paid for. */
    public record Line(String what, double amount, String units, double dollars) {
        @Override
        public String toString() {
            return String.format(
                    Locale.ROOT,
                    "%-13s $%.4f  %,." + (amount == Math.rint(amount) ? 0 : 2) + "f %s",
                    what,
                    dollars,
                    amount,
                    units);
        }
    }
}
