package quint.net.internal.discovery;

import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** See {@link Network#loopback}. */
final class LoopbackNetwork implements Network {
  private final List<FoundHost> hosts = new ArrayList<>();
  private final List<Consumer<List<FoundHost>>> browsers = new CopyOnWriteArrayList<>();

  @Override
  public InetAddress everywhere() {
    return InetAddress.getLoopbackAddress();
  }

  @Override
  public List<Adapter> adapters() {
    return List.of(new Adapter("this machine", everywhere()));
  }

  @Override
  public List<InetAddress> resolve(String name) throws UnknownHostException {
    InetAddress address =
        name.equalsIgnoreCase("localhost")
            ? everywhere()
            : NetUtil.createInetAddressFromIpAddressString(name);
    if (address == null || !address.isLoopbackAddress()) {
      throw new UnknownHostException(name);
    }
    return List.of(address);
  }

  @Override
  public Activity announce(Announcement announcement, InetSocketAddress bound) {
    FoundHost host = new FoundHost(announcement, Address.of(bound.getAddress(), bound.getPort()));
    change(() -> hosts.add(host));
    return () -> change(() -> hosts.remove(host));
  }

  @Override
  public Activity browse(InetAddress bound, Consumer<List<FoundHost>> found) {
    change(() -> browsers.add(found));
    return () -> browsers.remove(found);
  }

  private synchronized void change(Runnable change) {
    change.run();
    List<FoundHost> all = List.copyOf(hosts);
    browsers.forEach(browser -> browser.accept(all));
  }
}
