package dev.candor.gateway.identity;

import io.netty.util.NetUtil;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.net.HostAndPort;
import java.net.InetAddress;

/** Tells a browser's own requests from those that another site makes it send. */
final class Origins {
    private Origins() {}

    /** Looks no name up, since a name that resolves to loopback today is how DNS rebinding works. */
    static boolean isLoopback(String host) {
        InetAddress literal = NetUtil.createInetAddressFromIpAddressString(host);
        return literal == null ? host.equalsIgnoreCase("localhost") : literal.isLoopbackAddress();
    }

    static boolean addressedToLoopback(HttpServerRequest request) {
        HostAndPort authority = request.authority();
        return authority != null && isLoopback(authority.host());
    }

    /** A program sends no {@code Origin}. A browser's own word on the matter holds even where a proxy changes Host. */
    static boolean isCrossSite(HttpServerRequest request) {
        String origin = request.getHeader("Origin");
        if (origin == null || "same-origin".equals(request.getHeader("Sec-Fetch-Site"))) {
            return false;
        }
        return !origin.equalsIgnoreCase("http://" + request.authority())
                && !origin.equalsIgnoreCase("https://" + request.authority());
    }
}
