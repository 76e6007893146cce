package hindo.cli.study;

import hindo.cli.terminal.Interrupts;
import hindo.core.input.Plan;
import hindo.study.reading.Reading;
import hindo.study.reading.ReadingServer;
import hindo.study.record.ReadingRecord;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.apache.commons.io.function.IOSupplier;
import picocli.CommandLine.Option;

/** Serves the reading page until Ctrl-C, and opens the user's browser on it. */
final class ServedPage {
    private static final String LOOPBACK = "127.0.0.1";
    private static final long POLL_MILLISECONDS = 100;

    @Option(names = "--phone", description = "Serve the local network too, so that a phone can open the page.")
    boolean phone;

    @Option(names = "--no-browser", description = "Only print the address.")
    boolean noBrowser;

    @Option(
            names = "--new-address",
            description = "Change the secret in the address, which shuts out all who have the old one.")
    boolean newAddress;

    boolean isAskedFor() {
        return phone || noBrowser || newAddress;
    }

    void serve(Reading reading, ReadingRecord record, IOSupplier<Plan> input, PrintWriter out, PrintWriter err)
            throws IOException {
        BooleanSupplier interrupted = Interrupts.watch();
        if (newAddress) {
            ReadingServer.renewSecret(record);
        }
        InetAddress address = phone ? new InetSocketAddress(0).getAddress() : InetAddress.getAllByName(LOOPBACK)[0];
        try (ReadingServer server = new ReadingServer(reading, record, input, address)) {
            out.println(server.address(LOOPBACK));
            if (phone) {
                List<String> hosts = localAddresses();
                hosts.forEach(host -> out.println(server.address(host)));
                err.println(
                        hosts.isEmpty()
                                ? "This machine is on no local network."
                                : "A phone on the same network can open the page. The connection is not encrypted.");
            }
            err.println("The page is at this address until you press Ctrl-C. All that you mark is saved at once.");
            if (!noBrowser) {
                openBrowser(server.addressForOneUse(LOOPBACK), err);
            }
            while (!interrupted.getAsBoolean()) {
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(POLL_MILLISECONDS));
            }
        }
    }

    private static List<String> localAddresses() throws IOException {
        return NetworkInterface.networkInterfaces()
                .flatMap(NetworkInterface::inetAddresses)
                .filter(address -> address instanceof Inet4Address
                        && !address.isLoopbackAddress()
                        && !address.isLinkLocalAddress())
                .map(InetAddress::getHostAddress)
                .toList();
    }

    /** {@code BROWSER} names another program than the system's own choice. */
    private static void openBrowser(String address, PrintWriter err) {
        String system = System.getProperty("os.name");
        String named = System.getenv().getOrDefault("BROWSER", "");
        List<String> command = new ArrayList<>(
                !named.isBlank()
                        ? List.of(named)
                        : system.startsWith("Windows")
                                ? List.of("rundll32", "url.dll,FileProtocolHandler")
                                : List.of(system.startsWith("Mac") ? "open" : "xdg-open"));
        command.add(address);
        try {
            new ProcessBuilder(command)
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException noBrowser) {
            err.println("No browser could be opened, so open the address yourself.");
        }
    }
}
