from benchmarks.fairness.run import main

if __name__ == "__main__":
    main()
