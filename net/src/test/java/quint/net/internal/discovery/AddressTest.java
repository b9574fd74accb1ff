package quint.net.internal.discovery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.netty.util.NetUtil;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class AddressTest {
  @ParameterizedTest
  @CsvSource({
    "attic, attic:15155",
    "Attic.local:80, Attic.local:80",
    "'\u00a0192.168.1.20 : 4000 ', 192.168.1.20:4000",
    "[::1]:4000, [::1]:4000",
    "http://192.168.1.20:4000/, 192.168.1.20:4000",
    "QUINT://[FD00::2]:4000, [FD00::2]:4000",
    "LISTENING ON 192.168.1.20:4000, 192.168.1.20:4000",
    "'who can run: quint join 192.168.1.20:4000.', 192.168.1.20:4000",
    "'quint join \"[::1]:4000\"', [::1]:4000",
    "\u201cattic\u201d, attic:15155",
    "'\ufeff\u200e192.168.1.20\u200b\t', 192.168.1.20:15155",
    "\uff11\uff10.0.0.4\uff1a80, 10.0.0.4:80",
    "'192,168,001,020', 192.168.1.20:15155",
    "10.0.0.100, 10.0.0.100:15155",
    "[::1], [::1]:15155",
    "fd00::2, [fd00::2]:15155",
    "[fe80::1%eth0]:1, [fe80::1%eth0]:1"
  })
  void readsWhatPeopleType(String typed, String read) {
    assertThat(Address.parse(typed)).hasToString(read).isEqualTo(Address.parse(read));
  }

  @ParameterizedTest
  @CsvSource({
    "'', not an address",
    ":80, not an address",
    "my host, not an address",
    "[attic]:80, not an address",
    "192.168.1, not an address",
    "192.168.1.256, not an address",
    "15155, not an address",
    "'attic,cellar', not an address",
    "attic:, 1 to 65535",
    "attic:0, 1 to 65535",
    "attic:65536, 1 to 65535",
    "[::1]:x, 1 to 65535"
  })
  void saysWhatIsWrong(String typed, String complaint) {
    assertThatThrownBy(() -> Address.parse(typed)).hasMessageContaining(complaint);
  }

  @Test
  void aGuestIsToldOfLoopbackOnlyIfThereIsNothingElse() {
    Adapter cable = adapter("eth0", "192.168.1.20");
    Adapter loopback = adapter("lo", "127.0.0.1");

    assertThat(Adapter.forGuests(List.of(cable, loopback))).containsExactly(cable);
    assertThat(Adapter.forGuests(List.of(loopback))).containsExactly(loopback);
  }

  @Test
  void theLikelyAdapterComesFirst() {
    List<Adapter> expected =
        List.of(
            adapter("wlan0", "192.168.1.20"),
            adapter("eth0", "10.0.0.4"),
            adapter("eth0", "fd00::4"),
            adapter("eth1", "169.254.3.3"),
            adapter("VirtualBox Host-Only Adapter", "192.168.56.1"),
            adapter("docker0", "172.17.0.1"),
            adapter("lo", "127.0.0.1"));
    List<Adapter> adapters = new ArrayList<>(expected);
    Collections.reverse(adapters);

    adapters.sort(Adapter.LIKELY_FIRST);

    assertThat(adapters).isEqualTo(expected);
  }

  private static Adapter adapter(String name, String address) {
    return new Adapter(name, NetUtil.createInetAddressFromIpAddressString(address));
  }
}
