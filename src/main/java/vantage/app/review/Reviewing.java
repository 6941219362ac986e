package vantage.app.review;

import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import vantage.app.publication.Publishing;

/** The beans that approve and publish models. None of them needs a web server. */
@Configuration(proxyBeanMethods = false)
@Import({Publishing.class, Reviews.class, Queue.class, Bulk.class})
public class Reviewing {}
