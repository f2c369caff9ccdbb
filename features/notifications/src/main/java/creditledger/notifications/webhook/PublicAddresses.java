package creditledger.notifications.webhook;

import java.math.BigInteger;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Tells addresses on the public internet from loopback, private, link-local and other special ones. */
final class PublicAddresses {
    private static final List<Block> SPECIAL = Stream.of(
                    "0.0.0.0/8",
                    "10.0.0.0/8",
                    "100.64.0.0/10",
                    "127.0.0.0/8",
                    "168.63.129.16/32",
                    "169.254.0.0/16",
                    "172.16.0.0/12",
                    "192.0.0.0/24",
                    "192.0.2.0/24",
                    "192.88.99.0/24",
                    "192.168.0.0/16",
                    "198.18.0.0/15",
                    "198.51.100.0/24",
                    "203.0.113.0/24",
                    "224.0.0.0/3",
                    "2001::/23",
                    "2001:db8::/32",
                    "2002::/16",
                    "3fff::/20")
            .map(Block::parse)
            .toList();
    private static final Block GLOBAL_IPV6 = Block.parse("2000::/3");
    private static final Block NAT64 = Block.parse("64:ff9b::/96");

    private PublicAddresses() {}

    static boolean include(InetAddress address) {
        byte[] bytes = address.getAddress();
        byte[] target = NAT64.holds(bytes) ? Arrays.copyOfRange(bytes, 12, 16) : bytes;
        return (target.length == 4 || GLOBAL_IPV6.holds(target))
                && SPECIAL.stream().noneMatch(block -> block.holds(target));
    }

    private record Block(int bytes, int hostBits, BigInteger network) {
        static Block parse(String cidr) {
            int slash = cidr.indexOf('/');
            try {
                byte[] first = InetAddress.getAllByName(cidr.substring(0, slash))[0].getAddress();
                int hostBits = 8 * first.length - Integer.parseInt(cidr.substring(slash + 1));
                return new Block(first.length, hostBits, new BigInteger(1, first).shiftRight(hostBits));
            } catch (UnknownHostException e) {
                throw new IllegalArgumentException(cidr, e);
            }
        }

        boolean holds(byte[] address) {
            return address.length == bytes
                    && new BigInteger(1, address).shiftRight(hostBits).equals(network);
        }
    }
}
