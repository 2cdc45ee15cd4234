"""What the tests of the image, the package and the manifests share."""
