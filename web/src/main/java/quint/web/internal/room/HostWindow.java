package quint.web.internal.room;

import quint.presenter.internal.FrontEnd;
import quint.web.internal.wire.Endpoint;

/**
 * The host's own window, as a guest of the table. It is sent no views: its front end is given a
 * presenter instead.
 */
public interface HostWindow extends Endpoint {
  FrontEnd frontEnd();

  @Override
  default String address() {
    return "the window";
  }
}
