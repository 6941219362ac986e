/** A campaign's objects: what its inventories say of them, under what people have corrected. */
@NullMarked
package vantage.app.campaign.objects;

import org.jspecify.annotations.NullMarked;
