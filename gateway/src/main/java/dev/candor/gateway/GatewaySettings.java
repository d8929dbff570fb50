package dev.candor.gateway;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.net.URI;

/** The gateway's own settings. Each is a variable: {@code sinkUrl} is {@code CANDOR_SINK_URL}. */
@ConfigMapping(prefix = "candor")
public interface GatewaySettings {
    URI sinkUrl();

    String sinkToken();

    /** Memory for the latest answers, and as much again for requests that wait. Older answers come from the sink. */
    @WithDefault("32")
    int gatewayBufferMb();

    default int bufferBytes() {
        return Math.multiplyExact(gatewayBufferMb(), 1024 * 1024);
    }
}
