package dev.candor.model.chat;

import org.eclipse.microprofile.rest.client.RestClientBuilder;
import org.eclipse.microprofile.rest.client.spi.RestClientListener;
import org.jboss.resteasy.reactive.client.api.QuarkusRestClientProperties;

/**
 * Lets hundreds of runs wait on a model at once, two drafts each. The OpenAI client's pool holds 50 connections, and it
 * is built in code, where Quarkus's setting for that does not reach.
 */
public final class ConnectionPoolSize implements RestClientListener {
    private static final int CONNECTIONS = 1024;

    @Override
    public void onNewClient(Class<?> api, RestClientBuilder builder) {
        builder.property(QuarkusRestClientProperties.CONNECTION_POOL_SIZE, CONNECTIONS);
    }
}
