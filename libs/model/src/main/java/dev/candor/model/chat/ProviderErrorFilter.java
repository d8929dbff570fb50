package dev.candor.model.chat;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.candor.provider.ProviderError;
import jakarta.ws.rs.client.ClientRequestContext;
import jakarta.ws.rs.client.ClientResponseContext;
import jakarta.ws.rs.client.ClientResponseFilter;
import jakarta.ws.rs.core.Response;
import java.io.IOException;

/** Turns the errors of the Quarkus OpenAI client into {@link ProviderError}s. */
@jakarta.ws.rs.ext.Provider
public final class ProviderErrorFilter implements ClientResponseFilter {
    @Override
    public void filter(ClientRequestContext request, ClientResponseContext response) throws IOException {
        // Filters also run, with a status of 0, when there was no response at all. That is an outage, and not an error.
        if (response.getStatus() >= Response.Status.MOVED_PERMANENTLY.getStatusCode()) {
            String body =
                    response.hasEntity() ? new String(response.getEntityStream().readAllBytes(), UTF_8) : "";
            throw new ProviderError(response.getStatus(), body, response.getHeaderString("Retry-After"));
        }
    }
}
