package hindo.feeds;

import java.net.InetAddress;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.stream.Stream;

/** Tells the addresses of the user's own machine and network from those of the public internet. */
public final class PrivateAddresses {
    private static final int IPV4_BYTES = 4;

    private PrivateAddresses() {}

    public static boolean contain(InetAddress address) {
        byte[] bytes = address.getAddress();
        if (bytes.length == IPV4_BYTES) {
            return containIpv4(bytes);
        }
        String hex = HexFormat.of().formatHex(bytes);
        // NAT64 and 6to4 addresses lead to the IPv4 address that they hold.
        if (hex.startsWith("0064ff9b0000")) {
            return containIpv4(Arrays.copyOfRange(bytes, 12, 16));
        }
        if (hex.startsWith("2002")) {
            return containIpv4(Arrays.copyOfRange(bytes, 2, 6));
        }
        // Every public IPv6 address is in 2000::/3.
        return Stream.of("2", "3").noneMatch(hex::startsWith);
    }

    private static boolean containIpv4(byte[] bytes) {
        int second = Byte.toUnsignedInt(bytes[1]);
        return switch (Byte.toUnsignedInt(bytes[0])) {
            case 0, 10, 127 -> true;
            case 100 -> second >= 64 && second < 128; // carrier-grade NAT, and private overlay networks
            case 169 -> second == 254; // link-local, where a cloud's metadata service is
            case 172 -> second >= 16 && second < 32;
            case 192 -> second == 168 || (second == 0 && bytes[2] == 0);
            case 198 -> second == 18 || second == 19;
            default -> Byte.toUnsignedInt(bytes[0]) >= 224;
        };
    }
}
