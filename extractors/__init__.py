"""Turn Python source and live heaps into typed-edge graphs."""
