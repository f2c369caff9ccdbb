package creditledger.notifications.webhook;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Literal addresses only: nothing is looked up or connected to. */
class AddressGuardTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "0.0.0.0",
                "127.0.0.1",
                "127.255.0.9",
                "10.1.2.3",
                "172.16.0.1",
                "172.31.255.255",
                "192.168.1.1",
                "169.254.169.254",
                "100.64.0.1",
                "198.19.0.1",
                "224.0.0.1",
                "255.255.255.255",
                "::",
                "::1",
                "::ffff:127.0.0.1",
                "::10.0.0.1",
                "fe80::1",
                "fd00::1",
                "ff02::1",
                "64:ff9b::10.0.0.1",
                "2002:7f00:1::",
                "2001::1"
            })
    void specialAddressesAreNotPublic(String literal) throws Exception {
        assertThat(AddressGuard.isPublic(InetAddress.getAllByName(literal)[0])).isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "11.0.0.1",
                "172.15.255.255",
                "172.32.0.0",
                "100.128.0.0",
                "223.255.255.255",
                "2600::1",
                "64:ff9b::11.0.0.1"
            })
    void theirNeighboursAre(String literal) throws Exception {
        assertThat(AddressGuard.isPublic(InetAddress.getAllByName(literal)[0])).isTrue();
    }
}
